import asyncio

from pondside._service.rounds import Rounds


async def test_an_action_on_a_quiet_server_does_not_wait():
    rounds, others_ran = Rounds(), []
    asyncio.get_running_loop().call_soon(others_ran.append, True)
    for _ in range(3):
        async with rounds:
            assert not others_ran


async def test_actions_that_overlap_wait_and_go_together_in_order():
    rounds, done = Rounds(), []

    async def action(number):
        async with rounds:
            done.append(number)

    async with rounds:
        waiting = [asyncio.create_task(action(number)) for number in range(4)]
        await asyncio.sleep(0)
        assert done == []
    waiting[1].cancel()
    await waiting[0]
    assert done == [0, 2, 3]
