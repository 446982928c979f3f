/** The wood that both boards are cut from. */

const GRAIN_LINES = 120;

/** Lines that drift together and bend round a knot or two, the same on every visit. */
function grain() {
  return Array.from({ length: GRAIN_LINES }, (_, line) => {
    const uneven = Math.abs(Math.sin(line * 12.9898) * 437.585) % 1;
    const x = ((line + uneven) * 18) / GRAIN_LINES;
    const points = Array.from({ length: 37 }, (_, step) => {
      const y = step / 2;
      const drift = 0.22 * Math.sin(y * 0.42 + x * 0.55) + 0.07 * Math.sin(y * 1.1 - x * 1.3);
      return `${(x + drift).toFixed(2)},${y}`;
    });
    const width = (0.012 + uneven ** 3 * 0.09).toFixed(3);
    return `<polyline points="${points.join(" ")}" stroke-width="${width}" opacity="${(0.2 - uneven * 0.12).toFixed(2)}"/>`;
  }).join("");
}

export const WOOD = `
  <linearGradient id="wood" gradientUnits="userSpaceOnUse" x1="-5" y1="-7" x2="5" y2="7">
    <stop class="wood-lit"/><stop offset="1" class="wood-shaded"/>
  </linearGradient>
  <pattern id="grain" patternUnits="userSpaceOnUse" x="-9" y="-9" width="18" height="18">
    <g fill="none" stroke="#6b3a10">${grain()}</g>
  </pattern>`;
