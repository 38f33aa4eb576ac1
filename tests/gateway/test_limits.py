import pytest

from league_gateway.limits import Quota, Rate, TooFast, address_key
from league_runtime.refusal import Refusal


def test_a_rate_allows_its_burst_and_then_its_pace():
    rate = Rate("requests", per_s=10, burst=3)
    for _ in range(3):
        rate.spend("a", now_s=100)
    with pytest.raises(TooFast, match=r"Too many requests\. Wait 1 s"):
        rate.spend("a", now_s=100)
    rate.spend("b", now_s=100)
    rate.spend("a", now_s=100.1)
    with pytest.raises(TooFast):
        rate.spend("a", now_s=100.1)


def test_a_quota_frees_what_is_given_back():
    quota = Quota("sockets", most=1)
    quota.take("a")
    with pytest.raises(Refusal, match="already 1 sockets"):
        quota.take("a")
    quota.give_back("a")
    quota.take("a")


def test_an_ipv6_network_counts_as_one_address():
    assert address_key(("2001:db8:0:1::1", 1)) == address_key(("2001:db8:0:1:ffff::2", 2))
    assert address_key(("2001:db8:0:1::1", 1)) != address_key(("2001:db8:0:2::1", 1))
    assert address_key(("::ffff:192.0.2.1", 1)) == address_key(("192.0.2.1", 1))
