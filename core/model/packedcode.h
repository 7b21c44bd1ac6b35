#pragma once

#include "core/model/coderecord.h"

namespace clgauge {

inline constexpr qint64 maxCodeFileBytes = 16 << 20; // Unpacked.

// Short enough that no anonymizer takes it for a UUID, and long enough for the few versions of one kernel.
QString shortHash(QByteArrayView bytes);

// A file of code as it travels from the runner and lies on disk.
struct PackedCode {
    CodeId id;
    QByteArray bytes;

    static PackedCode of(const QByteArray& content);
    // Empty if it is damaged, or too large.
    std::optional<QByteArray> unpacked() const;
};

} // namespace clgauge
