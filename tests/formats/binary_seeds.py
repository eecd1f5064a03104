"""Writes the seeds that need a checksum or a serialiser into the working folder."""

import plistlib
import struct
import zlib
from pathlib import Path


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


rows = b"".join(b"\0" + bytes([32 * row, 64, 200, 255]) * 8 for row in range(8))
Path("image_of_apple.png").write_bytes(
    b"\x89PNG\r\n\x1a\n"
    + chunk(b"CgBI", b"\x50\0\x20\x06")
    + chunk(b"IHDR", struct.pack(">IIBBBBB", 8, 8, 8, 6, 0, 0, 0))
    + chunk(b"IDAT", zlib.compress(rows)[2:-4])
    + chunk(b"IEND", b"")
)

version, data = struct.pack("<I", 1), b"level 3"
Path("slot.save").write_bytes(b"HGESAVE\n" + version + struct.pack("<II", zlib.crc32(version), zlib.crc32(data)) + data)

sheet = plistlib.loads(Path("sheet.plist").read_bytes())
Path("sheet_in_binary.plist").write_bytes(plistlib.dumps(sheet, fmt=plistlib.FMT_BINARY))
