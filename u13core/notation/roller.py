"""Carry out a plan with real dice."""

from u13core.dice import Dice
from u13core.errors import Phrase
from u13core.notation.arithmetic import FUNCTIONS, OPERATORS, Number
from u13core.notation.groups import Group, Pick, TooManyDice, Tray
from u13core.notation.limits import MAX_EXTRA_DICE
from u13core.notation.parser import Label, Plan
from u13core.notation.reading import read
from u13core.notation.result import Line, Part, Rolled


def roll(text: str, dice: Dice) -> Rolled:
    """Read the text and roll it, or raise NotationError or Unclear.

    The whole text is read before any die is drawn. Only two things are refused later: dice that explode or reroll
    past the limit, and a divisor that is rolled and comes to zero.
    """
    plans, tray = read(text), Tray(dice)
    first = plans[0]
    if plans[-1].results == 1:
        return Rolled(first.reading(), (_line(first, tray, ""),), first.comment)
    is_list = len(plans) > 1
    lines = (_line(plan, tray, plan.comment * (is_list and not n)) for plan in plans for n in range(plan.repeats))
    return Rolled("; ".join(map(Plan.reading, plans)), tuple(lines), "" if is_list else first.comment, is_list)


def _line(plan: Plan, tray: Tray, comment: str) -> Line:
    stack: list[Number] = []
    parts: list[Part] = []
    for step, at in plan.steps:
        try:
            if isinstance(step, Group):
                total, thrown = step.roll(tray)
                stack.append(total)
                parts.append(Part(plan.texts[len(parts)], step.sides, thrown))
            elif isinstance(step, Label):
                last = parts.pop() if step.of_dice else Part(plan.texts[len(parts)])
                parts.append(last._replace(label=step.text))
            elif isinstance(step, Pick):
                _pick(step, stack, parts)
            elif not isinstance(step, str):
                stack.append(step)
            elif step in OPERATORS:
                right = stack.pop()
                stack[-1] = OPERATORS[step](stack[-1], right)
            else:
                stack[-1] = FUNCTIONS[step](stack[-1])
        except ZeroDivisionError:
            raise plan.tokens.error(Phrase("divisor-rolled-zero"), at) from None
        except TooManyDice:
            raise plan.tokens.error(Phrase("too-many-extra-dice", most=MAX_EXTRA_DICE), at) from None
    if plan.texts[-1]:
        parts.append(Part(plan.texts[-1]))
    return Line(int(stack[0]), tuple(parts), plan.target, comment)


def _pick(pick: Pick, stack: list[Number], parts: list[Part]) -> None:
    """Replace the totals on top of the stack by the sum of those that are kept, and drop the dice of the others."""
    size = len(pick.bounds) - 1
    totals = stack[-size:]
    best_first = sorted(range(size), key=totals.__getitem__, reverse=pick.highest)
    stack[-size:] = [sum(totals[each] for each in best_first[: pick.count])]
    for each in best_first[pick.count :]:
        for at in range(pick.bounds[each], pick.bounds[each + 1]):
            parts[at] = parts[at]._replace(dice=tuple(die._replace(counted=False) for die in parts[at].dice))
