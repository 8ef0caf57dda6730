"""Takes the idle moves out of a plan. Every edit is tried on the table before it is kept."""

from freecell.solver.table import AT_HOME, NOTHING, Errand, Table


def shortened(start: Table, plan: list[Errand]) -> list[Errand]:
    while True:
        shorter = _without_detours(start.copy(), _with_early_flights(start.copy(), plan))
        if len(shorter) == len(plan):
            return shorter
        plan = shorter


def _without_detours(table: Table, plan: list[Errand]) -> list[Errand]:
    """Wherever a card moves twice, tries to get it there in one move."""
    plan = plan.copy()
    cards = [card for card, _ in plan]
    now = 0
    while now < len(plan):
        card, place = plan[now]
        if table.under[card] == place:
            del plan[now], cards[now]
            continue
        if place != AT_HOME:
            then = cards.index(card, now + 1)
            if direct := _in_one_move(table, plan[now + 1 : then], plan[then]):
                plan[now : then + 1] = direct
                cards[now : then + 1] = [card for card, _ in direct]
                continue
        table.do(card, place)
        now += 1
    return plan


def _in_one_move(table: Table, between: list[Errand], errand: Errand) -> list[Errand] | None:
    """The errands between with the card's second one among them: last, if it can wait so long."""
    trial = table.copy()
    done = 0
    while done < len(between) and trial.do(*between[done]):
        done += 1
    if _runs(trial, [errand, *between[done:]]):
        return [*between[:done], errand, *between[done:]]
    if done and _runs(table.copy(), [errand, *between]):
        return [errand, *between]
    return None


def _with_early_flights(table: Table, plan: list[Errand]) -> list[Errand]:
    """Sends each safe card home as soon as it is free, unless the plan still has a use for it."""
    plan = plan.copy()
    free = [card for card, child in enumerate(table.over) if child == NOTHING]
    now = 0
    while now < len(plan):
        if plan[now][1] != AT_HOME or not table.is_safe(plan[now][0]):
            for card in filter(table.is_safe, free):
                then = plan.index((card, AT_HOME), now)
                early = [plan[then], *(errand for errand in plan[now:then] if errand[0] != card)]
                if _runs(table.copy(), early):
                    plan[now : then + 1] = early
                    break
        card, place = plan[now]
        if table.under[card] >= 0:
            free.append(table.under[card])
        if place >= 0 or place == AT_HOME:
            free.remove(place if place >= 0 else card)
        table.do(card, place)
        now += 1
    return plan


def _runs(table: Table, errands: list[Errand]) -> bool:
    return all(table.do(card, place) for card, place in errands)
