"""Speakers and microphones. A `Stream` is one open device, which `portaudio` drives in a worker
process. `Speaker` and `Microphone` are each a `Connection`, which replaces a stream that is lost.
"""
