"""The requests that one action caused, and how the app answered them."""

from urllib.parse import urlsplit

from playwright.async_api import Error, Request, Response

from anyscreen.devices.reaction import Reply

MAX_REPLIES = 20
_Address = tuple[str, str, str]  # method, origin, path


class Traffic:
    """Leaves out what proves nothing: beacons, other sites, and what the page asks for by itself."""

    def __init__(self) -> None:
        self._page = ""
        self._open: set[Request] = set()
        self._statuses: dict[_Address, int] = {}
        self._acting = self._left_the_page = False
        self._unprompted: set[_Address] = set()
        self._of_the_new_page: set[_Address] = set()
        self._background: set[_Address] = set()

    @property
    def unfinished(self) -> bool:
        return any(request.method != "GET" and _address(request) not in self._of_the_new_page for request in self._open)

    def begin_action(self, page_url: str) -> None:
        self._background |= {address for address in self._unprompted if not 0 < self._statuses.get(address, 200) < 400}
        self._page, self._acting, self._left_the_page = page_url, True, False
        self._open, self._statuses, self._unprompted, self._of_the_new_page = set(), {}, set(), set()

    def end_action(self) -> None:
        self._acting = False

    def on_request(self, request: Request) -> None:
        address, is_page = _address(request), request.resource_type == "document"
        if (is_page or request.resource_type in {"xhr", "fetch"}) and address not in self._background:
            self._open.add(request)
            if self._left_the_page and not is_page:
                self._of_the_new_page.add(address)
            if not is_page and (self._left_the_page or not self._acting):
                self._unprompted.add(address)

    def on_response(self, response: Response) -> None:
        request = response.request
        self._left_the_page |= self._acting and request.resource_type == "document" and opens_page(request)
        self._end(request, response.status)

    def on_failure(self, request: Request) -> None:
        if was_called_off(request):
            self._open.discard(request)
        self._end(request, 0)

    def replies(self) -> tuple[Reply, ...]:
        """The last answer for each address, so a retry that worked stands for the try that did not."""
        home = _origin(self._page)
        caused = {address: status for address, status in self._statuses.items() if address not in self._of_the_new_page}
        wrote_home = any(method != "GET" and origin == home for method, origin, _ in caused)
        return tuple(
            Reply(method=method, path=path[:200], status=status)
            for (method, origin, path), status in caused.items()
            if origin == home or (_site(origin) == _site(home) and not wrote_home)
        )[-MAX_REPLIES:]

    def _end(self, request: Request, status: int) -> None:
        if request in self._open:
            self._open.discard(request)
            if request.method != "GET" or opens_page(request) or not 0 < status < 500:
                self._statuses[_address(request)] = status


def was_called_off(request: Request) -> bool:
    """The page itself left, or no longer wants it. Each browser has its own word for that."""
    return any(word in (request.failure or "").lower() for word in ("aborted", "cancel"))


def opens_page(request: Request) -> bool:
    try:
        return request.is_navigation_request() and not request.frame.parent_frame
    except Error:  # a new tab's first request has no frame yet
        return True


def _address(request: Request) -> _Address:
    return request.method, _origin(request.url), urlsplit(request.url).path


def _origin(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def _site(origin: str) -> str:
    host = urlsplit(f"//{origin}").hostname or ""
    return host if host[-1:].isdigit() else ".".join(host.split(".")[-2:])
