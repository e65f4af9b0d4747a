import asyncio

from bot.computer.priority_gate import PriorityGate


async def test_waiters_go_in_by_priority_and_a_cancelled_one_keeps_no_place():
    names = ["a3", "b3", "c3", "d2", "e2", "f1", "g1"]
    gate, order, inside, go = PriorityGate(2), [], [], asyncio.Event()

    async def visit(name, priority):
        async with gate.entered(10 * priority):
            order.append(name)
            inside.append(name)
            assert len(inside) <= 2
            await go.wait()
            await asyncio.sleep(0)
            inside.remove(name)

    tasks = {name: asyncio.create_task(visit(name, int(name[1]))) for name in names}
    await asyncio.sleep(0)
    assert order == ["a3", "b3"] and len(gate) == 7
    tasks.pop("f1").cancel()
    go.set()
    await asyncio.gather(*tasks.values())
    assert order == ["a3", "b3", "g1", "d2", "e2", "c3"] and len(gate) == 0


async def test_a_patient_waiter_lets_only_so_many_go_first():
    gate, order = PriorityGate(1), []

    async def visit(name, patience):
        async with gate.entered(patience):
            order.append(name)
            await asyncio.sleep(0)

    await asyncio.gather(visit("inside", 0), visit("patient", 4), *(visit("hasty", 0) for _ in range(20)))
    assert order.index("patient") == 4
