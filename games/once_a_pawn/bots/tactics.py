"""Move generation for the search: the forcing moves, each with a score for move ordering."""

from games.once_a_pawn.bots.armies import KING, TAKEN, Army, Slot, Strike, Try
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.styles import WORTH
from games.once_a_pawn.ground import DIAGONAL, STRAIGHT
from maps.chessboard.position import Kind
from maps.chessboard.squares import ONLY, SIDE, Squares, within

CAPTURE, CHECK, FORK, FLIGHT, DEFENCE = 1000, 150, 100, 100, 50
PER_ESCAPE_LEFT = 25

_ONE_MOVE_AWAY = [within(2, square) for square in range(len(ONLY))]
"""The squares from which a light unit might attack each one."""
_TWO_MOVES_AWAY = [within(4, square) for square in range(len(ONLY))]
_BETWEEN = {
    step * steps: sum(ONLY[step : step * steps : step])
    for step in STRAIGHT + DIAGONAL
    if step > 0
    for steps in range(1, SIDE)
}
"""The squares that lie between square 0 and each one that is in line with it."""


def captures(context: SearchContext, us: Army, them: Army, slack: int) -> list[Try]:
    """List the captures that do not plainly lose more than `slack`."""
    if (strikes := us.known_strikes) is None:
        strikes = _find_strikes(context, us, them)
    tries: list[Try] = []
    for strike in strikes:
        there = ONLY[target := strike.target]
        spoils = strike.building
        if not spoils or them.screens & there:
            spoils += them.roster.worths[them.places.index(target)]
        if not them.attacks & there:
            tries.append(Try(CAPTURE + spoils - strike.worth // 16, strike.slot, target, spoils))
        elif (gain := spoils - strike.worth) >= -slack:
            if strike.building and not us.shared_targets & there:
                gain -= strike.building  # A lone taker loses it again.
            if gain >= -slack:
                tries.append(Try(CAPTURE + gain - strike.worth // 16, strike.slot, target, spoils))
    return tries


def _find_strikes(context: SearchContext, us: Army, them: Army) -> tuple[Strike, ...]:
    """Note what an army attacks. That is the same against every enemy that it can meet."""
    strikes: tuple[Strike, ...] = ()
    if targets := us.attacks & (them.buildings | them.screens):
        reaches, roster, struck = us.reaches, us.roster, 0
        slots = roster.heavy if us.heavy_attacks & targets else ()
        for slot in roster.light + slots if us.light_attacks & targets else slots:
            if hit := reaches[slot] & targets:
                if shared := struck & hit:
                    us.shared_targets |= shared
                struck |= hit
                while hit:
                    hit ^= ONLY[target := hit.bit_length() - 1]
                    building = 2 * context.worth_of_building.get(target, 0)
                    strikes += (Strike(slot, roster.worths[slot], target, building),)
    us.known_strikes = strikes
    return strikes


def evasions(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List every move that might save an attacked king: a step, a capture or a block."""
    tries: list[Try] = []
    king, reaches = us.king, us.reaches
    here, steps = ONLY[king], reaches[KING]
    steps ^= steps & (us.squares | them.attacks)
    prey = steps & (them.squares | them.buildings)
    while steps:
        steps ^= ONLY[target := steps.bit_length() - 1]
        spoils = context.capture_value(them, target) if prey and prey & ONLY[target] else 0
        tries.append(Try(spoils, KING, target, spoils))
    for slot in them.roster.light if them.light_attacks & here else them.roster.heavy:
        if them.reaches[slot] & here:
            attacker = them.places[slot]
            break
    else:
        return tries
    between = _BETWEEN.get(abs(king - attacker), 0) << (king if king < attacker else attacker)
    if not (remedies := (between | ONLY[attacker]) & us.attacks):
        return tries
    helpers, reached, defended = [], reaches[KING], 0
    for slot in us.roster.everyone[1:] if remedies & us.light_attacks else us.roster.heavy:
        if targets := reaches[slot] & remedies:
            helpers.append((slot, targets))
            defended |= reached & targets
            reached |= targets
    for slot, targets in helpers:
        worth = us.roster.worths[slot]
        while targets:
            there = ONLY[target := targets.bit_length() - 1]
            targets ^= there
            if target == attacker:
                spoils = context.capture_value(them, target)
                tries.append(Try(spoils - worth // 16, slot, target, spoils))
            else:
                tries.append(Try(-(worth // 16 if defended & there else worth), slot, target, 0))
    return tries


def flights(context: SearchContext, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` retreats for each unit that hangs, or is attacked by a cheaper one."""
    tries: list[Try] = []
    attacked = them.attacks & us.screens
    while attacked:
        here = ONLY[origin := attacked.bit_length() - 1]
        attacked ^= here
        slot, roster = us.places.index(origin), them.roster
        worth, attackers, must_flee = us.roster.worths[slot], [], not us.attacks & here
        if not must_flee and worth == WORTH["pawn"]:
            continue
        for attacker in roster.everyone if them.light_attacks & here else roster.heavy:
            if them.reaches[attacker] & here:
                attackers.append(roster.rays[attacker][them.places[attacker]])
                must_flee = must_flee or roster.worths[attacker] < worth
        if not must_flee:
            continue
        # A line of fire goes on behind whatever steps out of it.
        refuges = us.safe_squares(slot, them)
        vacated = us.screens ^ here | them.squares | context.buildings
        for rays in attackers:
            refuges ^= refuges & rays[rays.mask & vacated]
        # Some refuges that are defended, and then the rest from both ends of the board.
        defended = refuges & us.double_attacks()
        for count in range(most):
            if count < most // 2 and (refuges & defended):
                target = (refuges & defended).bit_length() - 1
            elif refuges:
                target = (refuges if count % 2 else refuges ^ refuges - 1).bit_length() - 1
            else:
                break
            refuges ^= ONLY[target]
            tries.append(Try(FLIGHT + worth, slot, target, context.capture_value(them, target)))
    return tries


def defences(context: SearchContext, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` defences for each unit or building that is attacked and undefended."""
    tries: list[Try] = []
    attacked = them.attacks & (us.buildings | us.screens)
    attacked ^= attacked & us.attacks
    while attacked:
        attacked ^= ONLY[hanging := attacked.bit_length() - 1]
        obstacles = us.squares | them.squares | context.buildings
        priority, room = DEFENCE + context.capture_value(us, hanging), most
        is_near = us.light_attacks & _ONE_MOVE_AWAY[hanging]
        for slot in us.roster.everyone if is_near else us.roster.heavy:
            rays = us.roster.rays[slot][hanging]
            if not (posts := us.reaches[slot] & rays.lines) or us.places[slot] == hanging:
                continue
            posts &= rays[rays.mask & obstacles]
            if posts := posts ^ posts & (them.attacks | obstacles):
                tries.append(Try(priority, slot, posts.bit_length() - 1, 0))
                if not (room := room - 1):
                    break
    return tries


def checks(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List the safe checks."""
    tries: list[Try] = []
    king, roster, obstacles = them.king, us.roster, us.squares | them.squares | context.buildings
    for slot in roster.everyone[1:] if us.light_attacks & _ONE_MOVE_AWAY[king] else roster.heavy:
        rays = roster.rays[slot][king]
        if (posts := us.reaches[slot] & rays.lines) and (
            posts := posts & rays[rays.mask & obstacles]
        ):
            _add_threats(tries, context, us, them, slot, posts, ONLY[king])
    return tries


def threats(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List the safe checks and forks and, if the style says so, attacks on undefended buildings."""
    if (posts_of := them.known_posts) is None:
        posts_of = them.known_posts = {}
    tries: list[Try] = []
    roster, theirs = us.roster, them.squares | them.buildings
    near = [slot for slot in roster.light[1:] if _TWO_MOVES_AWAY[us.places[slot]] & theirs]
    for slot in (*near, *roster.heavy):
        if reach := us.reaches[slot]:
            if (kind := roster.kinds[slot]) not in posts_of:
                posts_of[kind] = _posts_and_prey(context, them, kind)
            if posts := posts_of[kind] & reach:
                _add_threats(tries, context, us, them, slot, posts, posts_of[kind] & theirs)
    return tries


def _posts_and_prey(context: SearchContext, them: Army, kind: Kind) -> Squares:
    """Find what `kind` would like to attack and, by casting its moves from there, where to go.

    The attacker's own units are not counted as in the way, so this holds wherever they stand.
    """
    theirs, worth = them.squares | them.buildings, WORTH[kind]
    prey = theirs ^ theirs & them.attacks | ONLY[them.king]
    for slot in them.roster.everyone if worth == WORTH["pawn"] else them.roster.heavy:
        if them.roster.worths[slot] > worth and them.places[slot] != TAKEN:
            prey |= ONLY[them.places[slot]]
    obstacles, rays_from = them.squares | context.buildings, context.rays[kind]
    posts, once, left, raids = 0, 0, prey, context.style.foresees_raids
    while left:
        left ^= ONLY[target := left.bit_length() - 1]
        rays = rays_from[target]
        reach = rays[rays.mask & obstacles]
        # A building cannot flee, so to attack it alone is a threat.
        is_enough = target == them.king or (raids and target not in them.places)
        posts |= reach if is_enough else reach & once
        once |= reach
    return posts ^ posts & theirs | prey


def _add_threats(
    tries: list[Try],
    context: SearchContext,
    us: Army,
    them: Army,
    slot: Slot,
    posts: Squares,
    prey: Squares,
) -> None:
    """Add a unit's moves to those of the posts that are safe, and that do threaten the prey."""
    if not (posts := posts ^ posts & (us.squares | them.squares | them.buildings)):
        return
    if posts & them.attacks and not (posts := us.safe_among(posts, slot, them)):
        return
    rays_from, obstacles = us.roster.rays[slot], us.squares | them.screens | context.buildings
    king, escapes = ONLY[them.king], them.reaches[KING]
    escapes ^= escapes & (them.squares | us.attacks)
    while posts:
        posts ^= ONLY[target := posts.bit_length() - 1]
        rays = rays_from[target]
        reach = rays[rays.mask & obstacles]
        if not (hit := reach & prey):
            continue
        priority = 0 if hit == ONLY[hit.bit_length() - 1] else FORK
        if hit & king:
            priority += CHECK - PER_ESCAPE_LEFT * (escapes ^ escapes & reach).bit_count()
        elif not priority and not (context.style.foresees_raids and hit & them.buildings):
            continue
        tries.append(Try(priority, slot, target, 0))


def leaves_no_escape(us: Army, them: Army) -> bool:
    """Tell whether their king, which is to move, is attacked or alone, and has no safe step."""
    if them.screens and not us.attacks & ONLY[them.king]:
        return False
    return not them.reaches[KING] & ~them.squares & ~us.attacks
