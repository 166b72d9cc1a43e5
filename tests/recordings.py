"""Makes recordings whose packets are lost, late or wrongly stamped."""

from fractions import Fraction

import av
import numpy as np


def record(path, *tracks, rate=48_000, codec="aac", stamp=lambda time: time, default=0, picture=False, options=None):
    """`stamp` gives the time that a packet is stored with, or None to lose it. A track has a row for each channel."""
    with av.open(path, "w", options=options) as file:
        video = picture and file.add_stream("mpeg4", rate=10, width=16, height=16)
        tracks = list(map(np.atleast_2d, tracks))
        layouts = [["mono", "stereo"][len(track) - 1] for track in tracks]
        streams = [file.add_stream(codec, rate=rate, layout=layout) for layout in layouts]
        streams[default].disposition = av.stream.Disposition.default.value
        if video:
            for _ in range(10 * tracks[0].shape[1] // rate):
                file.mux(video.encode(av.VideoFrame(16, 16, "yuv420p")))
            file.mux(video.encode())
        for stream, track, layout in zip(streams, tracks, layouts, strict=True):
            frame = av.AudioFrame.from_ndarray(track.astype(np.float32), format="fltp", layout=layout)
            frame.rate, frame.pts, frame.time_base = rate, 0, Fraction(1, rate)
            for packet in stream.encode(frame) + stream.encode():
                if (time := stamp(float(packet.pts * packet.time_base))) is not None:
                    packet.pts = packet.dts = round(time / packet.time_base)
                    file.mux(packet)
    return path


def without(start, end):
    return lambda time: None if start <= time < end else time
