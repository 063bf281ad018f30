"""Measure the game."""

import argparse
from importlib import import_module

from voicemind.cli import run_module

BENCHMARKS = (
    "solver",
    "hints",
    "guide",
    "hearing",
    "latency",
    "live",
    "echo",
    "start",
    "scores",
    "phrases",
    "teaching",
    "friends",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="see the benchmark's --help")


def run(arguments: argparse.Namespace) -> int:
    name = arguments.benchmark
    return run_module(import_module(f"voicemind.bench.{name}"), f"bench {name}", arguments.options)
