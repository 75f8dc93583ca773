"""Installs conda-forge packages into a prefix, for machines without conda: conda-create.py PREFIX SPEC..."""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def create(prefix: str, *specs: str) -> None:
    records = await solve(["conda-forge"], list(specs), virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, show_progress=sys.stdout.isatty())


asyncio.run(create(*sys.argv[1:]))
