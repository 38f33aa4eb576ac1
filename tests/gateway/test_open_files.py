import subprocess
import sys

ASK = """
import resource
from league_gateway.open_files import room_for_sockets
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 2_000))
print(room_for_sockets(100), room_for_sockets(19_500), resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""


def test_a_gateway_raises_its_limit_on_files_and_keeps_some_from_the_sockets():
    # In a process of its own, since a hard limit cannot be raised again.
    *warnings, answers = subprocess.check_output([sys.executable, "-c", ASK], stderr=subprocess.STDOUT).splitlines()
    assert answers.split() == [b"100", b"1500", b"2000"]
    assert [b"fewer sockets" in each for each in warnings] == [True]
