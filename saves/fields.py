"""What the fields of a result may hold, wherever it is stored or read from."""

from typing import Annotated, TypeAlias

from msgspec import Meta

Uid: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
LeaderboardName: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{0,40}\Z")]
ProgressWords: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
Figure: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Version: TypeAlias = Annotated[int, Meta(ge=1, le=10**6)]
