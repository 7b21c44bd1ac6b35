#pragma once

#include <QMap>

namespace clgauge::opencl {

struct ElfContents {
    QMap<QString, QByteArray> executableSections; // NVIDIA and Intel have one for each kernel: ".text.NAME".
    QByteArray amdMetadata;

    // Of the first ELF file with machine code that lies anywhere in these bytes, since drivers wrap theirs in
    // containers. Empty if there is none.
    static ElfContents firstIn(const QByteArray& bytes);
};

} // namespace clgauge::opencl
