"""A process that has used workers exits without a complaint."""

import subprocess
import sys

# As it exits, Python checks that each pool's pipe is open and then writes to it. A pause between
# the two, such as a busy machine makes now and then, lets a pool that is still closing get there.
PROGRAM = """
import asyncio, os, time
from multiprocessing.connection import Connection
from bot.workers.pool import Workers

async def main():
    with Workers(2, 1, os.getpid) as workers:
        await workers.run(os.getpid, owner="Ana")

asyncio.run(main())
Connection._send.__defaults__ = (lambda *arguments: time.sleep(0.3) or os.write(*arguments),)
"""


def test_no_pool_is_still_closing_when_python_exits():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, timeout=60)

    assert (done.returncode, done.stderr.decode()) == (0, "")
