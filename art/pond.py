"""The pond behind every picture, by day and at dusk, and the friends who live there."""

import re
from dataclasses import dataclass

from art import ART


@dataclass(frozen=True)
class Light:
    name: str
    sky: tuple[str, str]
    water: tuple[str, str]
    far_bank: str
    near_bank: str
    ripple: str
    overhead: str  # the sun and its clouds, or the moon and its stars


DAY = Light(
    "day",
    sky=("#ffdfa6", "#fff5d9"),
    water=("#a9e0d2", "#5fb9b0"),
    far_bank="#c3dc9c",
    near_bank="#93c67f",
    ripple="#e6f8ee",
    overhead='<circle cx="400" cy="84" r="62" fill="#fff8dc" opacity=".6"/>'
    '<circle cx="400" cy="84" r="42" fill="#ffcf63"/>'
    '<path d="M96 56h96m-66-14h40m360 18h70m-48-13h26" stroke="#fffdf6" stroke-width="22"/>',
)
DUSK = Light(
    "dusk",
    sky=("#1b2f55", "#5f6692"),
    water=("#2f6b7c", "#174852"),
    far_bank="#32566a",
    near_bank="#24504f",
    ripple="#74b3b8",
    overhead='<circle cx="400" cy="58" r="46" fill="#fdf0c0" opacity=".12"/>'
    '<path d="M404 30a28 28 0 1 0 22 40 24 24 0 0 1-22-40" fill="#fdf0c0"/>'
    '<path d="M60 30h.1M132 58h.1M190 22h.1M250 50h.1M316 20h.1M480 34h.1M540 62h.1M596 24h.1" '
    'stroke="#fdf0c0" stroke-width="4"/>',
)


def gradient(name: str, top: str, bottom: str) -> str:
    return (
        f'<linearGradient id="{name}" x2="0" y2="1"><stop stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
    )


def backdrop(light: Light) -> str:
    """Sky, banks and water, 640 by 400."""
    return (
        gradient("sky", *light.sky)
        + gradient("water", *light.water)
        + f'<path d="M0 0h640v150H0z" fill="url(#sky)"/>{light.overhead}'
        f'<path d="M0 96q90-34 200 4t250 6 190-16v60H0z" fill="{light.far_bank}"/>'
        '<path d="M0 104a34 34 0 0 1 56 6 26 26 0 0 1 44 12q130 10 220 6t190-4a28 28 0 0 1 46-16 '
        f'38 38 0 0 1 70-10h14v60H0z" fill="{light.near_bank}"/>'
        '<path d="M0 142q320-12 640 0v258H0z" fill="url(#water)"/>'
        '<path d="M150 156h44m14 0h12m210 2h50M14 250h30m556-20h26M170 388h50m14 0h14m190 2h40" '
        f'stroke="{light.ripple}" stroke-width="3" opacity=".7"/>'
    )


def plant(name: str, x: float, y: float, scale: float) -> str:
    drawing = (ART / f"{name}.svg").read_text(encoding="utf-8")
    shapes = "".join(drawing.splitlines()[1:-1])
    return f'<g transform="translate({x} {y})scale({scale})">{shapes}</g>'


def lily_pad(x: float, y: float, radius: float) -> str:
    ellipse = f'<ellipse cx="{x}" rx="{radius}" ry="{radius * 0.3:.0f}"'
    return (
        f'{ellipse} cy="{y + 4}" fill="#3f8050" stroke="#fff" stroke-opacity=".25" '
        f'stroke-width="10"/>{ellipse} cy="{y}" fill="#74bd68"/>'
    )


def friend(pose: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    """A friend, such as `hops-calm`, with its feet at (x, y)."""
    place = f"translate({x} {y})rotate({turn})scale({scale})translate(-50 -95)"
    return f'<use href="#{pose}" transform="{place}"/>'


def picture(shapes: str) -> str:
    """A whole SVG file. A picture in a page cannot refer to another, so it takes what it uses."""
    sheet = (ART / "friends.svg").read_text(encoding="utf-8")
    drawings = re.split(r'\n+(?=<\w+ id="|</defs>|</svg>)', sheet)
    by_name = {found[1]: each for each in drawings if (found := re.match(r'<\w+ id="(.+?)"', each))}
    used = [shapes]
    for drawing in used:
        for name in re.findall(r'href="#(.+?)"', drawing):
            if name in by_name:
                used.append(by_name.pop(name))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" stroke-linecap="round" '
        f'stroke-linejoin="round"><defs>{"".join(used[1:])}</defs>{shapes}</svg>\n'
    )
