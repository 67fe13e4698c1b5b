"""What fair play costs, against the bare curve and signature operations that it cannot do without.

Exits with 1 if a target is missed.
"""

import asyncio
import sys
import time
from collections import Counter
from hashlib import sha256
from secrets import token_bytes
from statistics import median

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from coldtrail.game.catalog import GAMES
from coldtrail.net.fair.audit import audit_log
from coldtrail.net.fair.bodies import Shuffle
from coldtrail.net.fair.deal import CURVE, Points
from coldtrail.net.fair.verdict import Verdict
from coldtrail.runtime import loop
from coldtrail.scenes.kit.loop import SWITCH_SECONDS
from coldtrail.sessions import local
from coldtrail.sessions.save_file import now
from coldtrail.storage.saves import Mode
from tests.net.fair.duel import Duel
from tests.net.fair.marathon import longest_fugitive, longest_jack

MOST_OVERHEAD = 2.0
MOST_GROWTH = 1.25
"""How much dearer than an early entry a late one may be, for the audit to count as linear."""
POINTS_A_CARD = 4
"""Two tries, on average, to hash a card to the curve, and one reading from each posted list."""
REPEATS = 15
FRAME = 1 / 60
FRAMES = 300
# Like a blit, hashing a buffer of this size lets go of the interpreter and must then win it back.
PICTURE = bytes(64 * 1024)
BLITS_A_FRAME = 30


def cpu(work):
    start = time.thread_time()
    work()
    return time.thread_time() - start


def least(*works):
    """The best time of each, taken in turns so that all meet the same load."""
    return [
        min(times) for times in zip(*([cpu(work) for work in works] for _ in range(REPEATS)), strict=True)
    ]


def bare(**counts):
    """The library calls alone, with everything that they can share made beforehand."""
    signer, scalar = Ed25519PrivateKey.generate(), int.from_bytes(sha256().digest())
    public, signature = signer.public_key(), signer.sign(bytes(100))
    lock, x = ec.derive_private_key(scalar, CURVE), b"\x02" + Points().of_card(b"", "", 0)
    calls = {
        "signs": lambda: signer.sign(bytes(100)),
        "verifies": lambda: public.verify(signature, bytes(100)),
        "keys": lambda: ec.derive_private_key(scalar, CURVE),
        "points": lambda: ec.EllipticCurvePublicKey.from_encoded_point(CURVE, x),
        "locks": lambda: lock.exchange(ec.ECDH(), point),
    }
    point = calls["points"]()
    return lambda: [calls[name]() for name, count in counts.items() for _ in range(count)]


def cards_and_piles(game):
    return sum(map(len, GAMES[game].piles.values())), len(GAMES[game].piles)


def shuffle(duel):
    duel.until(lambda owed: owed.kind is not Shuffle)


def shuffle_cost(game):
    """Both seats shuffle, and check what the other posts."""
    cards, piles = cards_and_piles(game)
    duels = [Duel(game, seed) for seed in range(REPEATS)]
    needed = bare(signs=2, verifies=2, keys=2 * piles, points=POINTS_A_CARD * cards, locks=2 * cards)
    return least(lambda: shuffle(duels.pop()), needed)


def audit_cost(duel):
    """An audit from the record's bytes: both shuffles again, two unlocks a draw, and every signature."""
    cards, piles = cards_and_piles(duel.public.rules.name)
    entries, draws = duel.record.entries, Counter(entry.kind for entry in duel.public.log.entries)["unlock"]
    assert audit_log(entries).verdict is Verdict.VERIFIED
    needed = bare(
        verifies=len(entries), keys=4 * piles, points=POINTS_A_CARD * cards + draws, locks=2 * (cards + draws)
    )
    return least(lambda: audit_log(entries), needed)


def typical(game):
    """The game of middling length among nine between easy bots."""
    duels = [Duel(game, seed, level="easy") for seed in range(9)]
    return sorted(duels, key=lambda duel: duel.finish().entries)[len(duels) // 2]


def growth(make):
    """The cost of an entry late in the longest game, over that of one early in it."""
    whole = len(make().record.entries)
    logs = [make(resign_at=whole * part // 4).record.entries for part in (1, 2, 3)] + [make().record.entries]
    times = least(*(lambda log=log: audit_log(log) for log in logs))
    early, late = ((times[n + 1] - times[n]) / (len(logs[n + 1]) - len(logs[n])) for n in (0, 2))
    return whole, times[-1], late / early


def frame_times(work):
    """How long after it was due each frame of a 60 Hz loop is done, while the background repeats `work`."""

    async def toil():
        while True:
            work()
            await asyncio.sleep(0)

    job = asyncio.run_coroutine_threadsafe(toil(), loop.loop()) if work else None
    times = []
    for _ in range(FRAMES):
        due = time.perf_counter() + FRAME / 2
        time.sleep(FRAME / 2)
        for _ in range(BLITS_A_FRAME):
            sha256(PICTURE)
        times.append(time.perf_counter() - due)
    if job:
        job.cancel()
    return times


def open_a_game():
    """The shuffle and the opening deal, by the program's own path."""
    local._seat_both(Mode.HOTSEAT, local.terms("fugitive"), ("A", "B"), {}, token_bytes()).game.proceed(now())


def main():
    held = []

    def report(what, figures, holds):
        held.append(holds)
        print(f"{what:<28}{figures}{'' if holds else '  MISSED'}", flush=True)

    games = {game: typical(game) for game in GAMES}
    for game, duel in games.items():
        for what, (whole, needed) in {"shuffle": shuffle_cost(game), "audit": audit_cost(duel)}.items():
            figures = f"{whole * 1000:5.1f} ms, {whole / needed:.2f} times the bare {needed * 1000:.1f} ms"
            report(f"{game}: {what}", figures, whole / needed <= MOST_OVERHEAD)
    for game, make in {"fugitive": longest_fugitive, "jack": longest_jack}.items():
        entries, whole, ratio = growth(make)
        figures = (
            f"{whole * 1000:5.1f} ms for {entries} entries; a late one costs {ratio:.2f} of an early one"
        )
        report(f"{game}: longest audit", figures, ratio <= MOST_GROWTH)
    sys.setswitchinterval(SWITCH_SECONDS)
    works = {"idle": None, "shuffling": open_a_game} | {
        f"auditing {game}": lambda log=duel.record.entries: audit_log(log) for game, duel in games.items()
    }
    for what, work in works.items():
        times = frame_times(work)
        dropped = sum(taken > FRAME for taken in times)
        figures = f"median {median(times) * 1000:.1f} ms, worst {max(times) * 1000:.1f} ms, {dropped} dropped"
        report(f"frames, {what}", figures, not dropped)
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
