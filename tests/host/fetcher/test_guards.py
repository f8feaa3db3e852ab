import pytest

from tabkin.fetcher.guards import is_harmless, is_public


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "100.64.0.1"),
        *("169.254.169.254", "168.63.129.16", "192.0.0.192", "224.0.0.1", "255.255.255.255"),
        *("::1", "::", "fe80::1%eth0", "fd00:ec2::254", "fec0::1", "ff0e::1", "::ffff:127.0.0.1"),
        *("::10.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::", "2001::a00:1"),
    ],
)
def test_an_address_off_the_open_internet_is_refused(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_a_public_address_is_allowed(address):
    assert is_public(address)


@pytest.mark.parametrize(
    "url",
    [
        *("file:///etc/passwd", "ftp://a.test/", "javascript:alert(1)", "https://me:pw@a.test/"),
        *("https://a.test/unsubscribe?u=1", "https://a.test/account/reset-password/17"),
        *("https://a.test/confirmEmail.aspx", "https://a.test/users/sign_out"),
        *("https://a.test/%6Cogout", "https://a.test/w?action=purge", "https://a.test/p?do=delete"),
        *("https://a.test/?token=abc", "https://a.test/x#access_token=abcdef0123456789"),
        *("https://a.test/s/9f86d081884c7d659a2feaa0c55ad015", "https://click.mail.a.test/c/1"),
        "https://a.test/r/123e4567-e89b-12d3-a456-426614174000",
        "https://a.test/m/kJ8x-Qp2Zr_7mWb4-Ty9LcVd",
    ],
)
def test_an_address_that_could_act_or_be_spent_is_refused(url):
    assert not is_harmless(url)


@pytest.mark.parametrize(
    "url",
    [
        "https://a.test/questions/2003505/how-do-i-delete-a-git-branch",
        "https://a.test/wiki/List_of_Presidents_of_the_United_States#Notes",
        "https://a.test/search?q=reset+password",
        "https://a.test/2024/03/internationalization-in-2024.html?page=2",
        "https://a.test/watch?v=dQw4w9WgXcQ",
    ],
)
def test_an_ordinary_address_is_allowed(url):
    assert is_harmless(url)
