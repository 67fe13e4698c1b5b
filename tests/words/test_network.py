from coldtrail.net.invite.failures import Cause, Detail, HostError, JoinError, Obstacle
from coldtrail.net.invite.invitation import Invitation, Opening, Router
from coldtrail.words import catalogues
from coldtrail.words.network import host_failure, invitation_news, join_failure

HOLES = "name address first found host length limit ours pinned port reason relay second theirs why"
FACTS = dict.fromkeys(HOLES.split(), "…")
ALWAYS_DETAILED = {Cause.BAD_ADDRESS, Cause.BAD_CODE, Cause.NO_RELAY}


def test_every_failure_has_words_of_its_own():
    said = [join_failure(JoinError(cause, **FACTS)) for cause in set(Cause) - ALWAYS_DETAILED]
    said += [join_failure(JoinError(Cause.NO_ANSWER, detail, **FACTS)) for detail in Detail]
    said += [host_failure(HostError(obstacle, **FACTS)) for obstacle in Obstacle]
    said += [invitation_news(Invitation("", (), opening=Opening(router)))[0] for router in Router]
    assert len(set(said)) == len(said)


def test_a_failure_names_its_cause_and_what_to_try():
    assert join_failure(JoinError(Cause.BAD_CODE, Detail.WRONG_LENGTH, found=21, length=24)) == (
        "That code is mistyped: it has 21 characters, and a code has 24. "
        "Compare it with the host's, group by group, or paste it."
    )
    busy = HostError(Obstacle.PORT_IN_USE, 5001, port=5000)
    assert host_failure(busy) == "Port 5000 is already in use. Port 5001 is free."


def test_chinese_puts_no_space_between_a_cause_and_its_remedy():
    catalogues.speak("zh_Hans")
    said = [join_failure(JoinError(cause, **FACTS)) for cause in set(Cause) - ALWAYS_DETAILED]
    said += [host_failure(HostError(obstacle, 5001, **FACTS)) for obstacle in Obstacle]
    assert not [each for each in said if "。 " in each]


def test_a_common_reason_of_the_system_is_translated_and_a_rare_one_is_kept():
    catalogues.speak("de")
    for reason, shown in (("Permission denied", "Keine Berechtigung"), ("Odd {thing}", "Odd {thing}")):
        assert host_failure(HostError(Obstacle.SYSTEM, port=80, reason=reason)).endswith(f"({shown}).")
