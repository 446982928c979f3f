"""Reasons that are about jumps: forced ones, shots, threats and trades."""

from pondside._coach.checkers.skirmish import (
    after_a_pass,
    attack,
    begin,
    must_jump,
    pieces_won,
    taken,
    taken_by_each,
)
from pondside._coach.checkers.study import Study, keys, marks_taken, pieces_on
from pondside._coach.reason import Arrow, Reason, count, said
from pondside._engines.checkers.scores import MAN
from pondside._rules.checkers.position import captured_by, squares_of
from pondside._rules.move import Move

_LONGEST_LINE = 10
_CLEARLY_WORSE = MAN // 6


def no_choice(study: Study) -> Reason | None:
    if study.others:
        return None
    if not taken(study.move):
        return Reason("only-move", "This is the only move you have.")
    text = f"You must jump when you can. This takes the {pieces_on(captured_by(study.move))}."
    return Reason("forced-jump", text, cells=marks_taken([study.move]))


def best_jump(study: Study) -> Reason | None:
    if not taken(study.move):
        return None
    fight = begin(study.before, study.move)
    text = f"You must jump, and there are {len(study.others) + 1} ways. "
    if all(taken(move) < taken(study.move) for move in study.others):
        text += f"This one takes the most: {count(taken(study.move), 'piece')}."
    elif not must_jump(study.after) and all(must_jump(study.before.after(m)) for m in study.others):
        text += f"Only this one leaves {study.rival} no jump back."
    elif all(begin(study.before, move).gain < fight.gain for move in study.others):
        text += "When all the jumping is over, this one leaves you best off."
    elif _kings_taken(study, study.move) > max(_kings_taken(study, m) for m in study.others):
        text += "This one takes a king."
    elif not study.is_king and study.after.at(study.end).isupper():
        text += "This one makes your piece a king."
    else:
        text += f"This one takes the {pieces_on(captured_by(study.move))}. Hops likes it best."
    return study.showing("best-jump", text, fight.line)


def _kings_taken(study: Study, move: Move) -> int:
    return sum(study.before.at(square).isupper() for square in captured_by(move))


def shot(study: Study) -> Reason | None:
    fight = begin(study.before, study.move)
    if fight.gain <= 0:
        return None
    won, given = taken_by_each(fight.line)
    text = f"Give {count(given, 'piece')} to take {won}! "
    if len(study.after.moves) == 1 and len(fight.line) == 3:
        first = captured_by(fight.line[1])
        text += (
            f"{study.rival} must jump your {pieces_on(first)},"
            f" and then you jump the {pieces_on(captured_by(fight.line[2]))}."
        )
    else:
        text += f"{study.rival} must jump, and cannot stop you from winning a piece."
    return study.showing("shot", text, fight.line)


def fork(study: Study) -> Reason | None:
    """A quiet move after which every reply loses a piece."""
    if must_jump(study.after) or not study.after.moves or not study.is_safe:
        return None
    defences = []
    for reply in study.after.moves:
        fight = attack(study.after.after(reply))
        if fight.gain <= 0:
            return None
        defences.append((fight.gain, len(fight.line), (study.move, reply, *fight.line)))
    text = f"{study.rival} is in a trap! Whatever {study.rival} does next, you can win a piece."
    line = min(defences)[2]
    return Reason("fork", text, line[1:], cells=keys(study.end))


def threat_met(study: Study) -> Reason | None:
    threat = attack(after_a_pass(study.before))
    if threat.gain <= 0 or not study.is_safe:
        return None
    first = threat.line[0]
    if victims := captured_by(first):
        text = f"{study.rival} wants to jump your {pieces_on(victims)}. "
        if study.start == victims[0] and not must_jump(study.after):
            text += "This moves it out of danger." if len(victims) == 1 else "This stops that."
        elif study.end == squares_of(first)[1]:
            text += f"This fills {study.end}, so there is nowhere to land."
        else:
            text += f"After this move, {study.rival} wins nothing by jumping."
    else:
        won, given = taken_by_each(threat.line)
        text = (
            f"{study.rival} has a trick ready: moving {said(first)} gives"
            f" {count(given, 'piece')} to take {won}. This stops that."
        )
    return Reason("threat-met", text, arrows=(Arrow("threat", first.path),), cells=keys(*victims))


def trade(study: Study) -> Reason | None:
    fight = begin(study.before, study.move, offers=0)
    won, given = taken_by_each(fight.line)
    if study.lead <= 0 or not won or won != given:
        return None
    text = (
        f"You are {count(study.lead, 'piece')} ahead, so trade: {study.rival} must jump, and you"
        " jump back. The fewer pieces are left, the more your lead counts."
    )
    return study.showing("trade", text, fight.line)


def long_win_of_a_piece(study: Study) -> Reason | None:
    """Master's line wins a piece, and keeps it for as far as Master sees."""
    line = study.analysis.line
    if pieces_won(study.before, line) <= 0:
        return None
    for length in range(1, _LONGEST_LINE):
        if pieces_won(study.before, line[:length]) > 0:
            won, given = taken_by_each(line[:length])
            text = (
                "This starts a plan to win a piece. In the best play that Hops can see, you take"
                f" {won} and lose {given or 'none'} in your next {(length + 1) // 2} moves."
            )
            return Reason("plan", text, line[1:length])
    return None


def care(study: Study) -> Reason | None:
    """Most of the other moves lose a piece."""
    if not study.is_safe:
        return None
    losing = [move for move in study.others if attack(study.before.after(move)).gain > 0]
    if len(losing) == len(study.others):
        text = f"Careful! Every other move lets {study.rival} win a piece."
    elif 2 * len(losing) > len(study.others) and len(losing) > 1:
        text = (
            f"Careful! {len(losing)} of your {len(study.others) + 1} moves let {study.rival} win"
            f" a piece, such as {said(losing[0])}. This one is safe."
        )
    else:
        return None
    return Reason("care", text)


def trouble_avoided(study: Study) -> Reason | None:
    """The best of the other moves looks safe, but loses a piece in Master's line."""
    if not study.is_safe or pieces_won(study.before, study.analysis.line) < 0:
        return None
    other = study.best_among(study.others)
    if other.score > study.analysis.score - _CLEARLY_WORSE:
        return None
    if pieces_won(study.before, other.line) >= 0:
        return None
    text = (
        f"This keeps you out of trouble. After the next best move, {said(other.move)}, Hops sees"
        f" {study.rival} winning a piece a little later."
    )
    return Reason("trouble", text)


def threat_made(study: Study) -> Reason | None:
    if must_jump(study.after) or not study.is_safe:
        return None
    threat = attack(after_a_pass(study.after))
    if threat.gain <= 0:
        return None
    first = threat.line[0]
    if taken(first):
        text = (
            f"This attacks the {pieces_on(captured_by(first))}."
            f" If {study.rival} does nothing about it, you win a piece."
        )
    else:
        won, given = taken_by_each(threat.line)
        text = (
            f"This sets a trap. If {study.rival} does nothing about it,"
            f" moving {said(first)} gives {count(given, 'piece')} to take {won}."
        )
    return Reason("threat", text, arrows=(Arrow("next", first.path),), cells=marks_taken([first]))
