"""Rate limits: a bucket for each route and channel, or each route and webhook."""

import hashlib
import math
import re


def route_of(method, path):
    """As "POST /channels/…/messages"."""
    return f"{method} {re.sub('/[^/]*[0-9][^/]*', '/…', path)}"


def _major(path):
    return re.match(r"/channels/\d+|/(webhooks|interactions)/\d+/[^/]+|", path)[0]


class Buckets:
    def __init__(self, clock):
        self._clock = clock
        #: (requests, seconds) by route, and for all other routes.
        self.limits = dict.fromkeys(
            ("POST /channels/…/threads", "POST /channels/…/messages/…/threads"), (50, 300)
        )
        self.usual = (50, 1)
        #: (requests left, when the window ends)
        self._windows = {}

    def give_back(self, method, path):
        """Undoes `take`, and returns the answer's headers."""
        key = route_of(method, path), _major(path)
        left, ends = self._windows[key]
        self._windows[key] = left + 2, ends
        return self.take(method, path)[0]

    def take(self, method, path):
        """The answer's headers, and the seconds to wait if the bucket is empty."""
        route, now = route_of(method, path), self._clock.elapsed
        limit, seconds = self.limits.get(route, self.usual)
        major = _major(path)
        left, ends = self._windows.get((route, major), (0, 0))
        if ends <= now:
            left, ends = limit, now + seconds
        self._windows[route, major] = max(left - 1, 0), ends
        wait = math.ceil((ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": hashlib.sha256(route.encode()).hexdigest()[:32],
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(left - 1, 0)),
            "X-RateLimit-Reset": f"{self._clock.now().timestamp() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        return headers, None if left else wait
