"""The process that speaks through a screen reader with Prism. See `screen_reader`.

It first sends the reader's name. Every request is answered with whether the reader is speaking,
or with None if it cannot tell.
"""

from typing import Any

from voicemind.audio.workers import Channel, serve

# Prism also has plain engines, which the game does better by rendering them itself.
_NOT_READERS = {"SAPI", "ONE_CORE", "AV_SPEECH", "UIA"}


def _running_reader(context: Any) -> Any:
    import prism

    identifiers = [context.id_of(index) for index in range(context.backends_count)]
    for identifier in sorted(identifiers, key=context.priority_of, reverse=True):
        if identifier.name not in _NOT_READERS:
            try:
                return context.create(identifier)
            except (prism.PrismError, ValueError):
                continue
    raise RuntimeError("no screen reader is running")


def _run(channel: Channel) -> None:
    import prism

    context = prism.Context()
    reader = _running_reader(context)
    can_tell = reader.features.supports_is_speaking
    # Output is speech and braille together.
    present = reader.output if reader.features.supports_output else reader.speak
    channel.send(reader.name)
    for request in iter(channel.inbox.get, None):
        if request.get("stop"):
            reader.stop()
        if text := request.get("text"):
            present(text)
        channel.send(reader.speaking if can_tell else None)


if __name__ == "__main__":
    serve(_run)
