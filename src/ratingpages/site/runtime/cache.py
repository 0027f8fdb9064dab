"""A cache for each user, keyed by content. Builds may share it, and be cut short, at any time."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def folder() -> Path:
    return Path(os.environ.get("RATINGPAGES_CACHE") or user_cache_path("ratingpages", False))


def key(kind: str, *parts: str | bytes) -> str:
    digests = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return f"{kind}/{sha256(b''.join(digests)).hexdigest()[:32]}"


def holds(kind: str) -> bool:
    return (folder() / kind).is_dir()


def load(name: str) -> bytes | None:
    """None for an entry that is missing or damaged."""
    try:
        stored = (folder() / name).read_bytes()
    except OSError:
        return None
    return stored[32:] if sha256(stored[32:]).digest() == stored[:32] else None


def store(name: str, content: bytes) -> None:
    """A cache that cannot be written only makes the next build slower."""
    target = folder() / name
    draft = target.with_suffix(f".{uuid4().hex}")
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(sha256(content).digest() + content)
        draft.replace(target)
    with suppress(OSError):
        draft.unlink()


def cached(name: str, compute: Callable[[], bytes]) -> bytes:
    content = load(name)
    if content is None:
        content = compute()
        store(name, content)
    return content
