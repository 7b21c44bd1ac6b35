#pragma once

#include "core/model/ids.h"
#include "core/model/notes/savedtext.h"

#include <QJsonObject>

#include <optional>

namespace clgauge {

using CodeId = Id<struct CodeKind>; // The hash of a file's content.

// What a driver tells of one kernel or pipeline that it has compiled. What it does not tell is absent.
struct KernelCode {
    QString name;
    QString inputHash; // Of the source and its options. Only kernels that agree in it are compared.

    std::optional<qint64> registers; // For a work-item; the vector registers, where there are two kinds.
    std::optional<qint64> scalarRegisters;
    std::optional<qint64> spillBytes;
    std::optional<qint64> spillInstructions; // ANV and NVK count these instead.
    std::optional<qint64> privateBytes;
    std::optional<qint64> localBytes;
    std::optional<qint64> codeBytes;

    QString hash; // Of the latest form of its code that the driver gives out.
    bool isMachineCode = false; // Otherwise that form, such as PTX or SPIR-V, is compiled further.
    QJsonObject unknown;

    // One that a Vulkan driver tells of a pipeline. Those that are not known are passed over.
    void takeStatistic(const QString& title, qint64 value);
};

// A file in the store of code. The run has only its name there.
struct CodeFile {
    enum class Kind {
        Input, // Ours, such as reproduce.c or a shader. A bug report holds it as it is.
        Text, // The driver's. It can be shown, compared and anonymized.
        Binary, // The driver's. It may hold anything, so no bug report holds it.
    };

    QString name; // "gemm.ptx"
    Kind kind = Kind::Input;
    CodeId id;
    QJsonObject unknown;
};

constexpr auto enumNames(CodeFile::Kind)
{
    return std::array{"input", "text", "binary"};
}

// The code of a test's timed kernels, in the shape that was measured or that failed.
struct CodeRecord {
    QList<KernelCode> kernels;
    bool isSteady = false; // Two uncached builds of one source had the same hash. Otherwise hashes say nothing.
    QList<CodeFile> files;
    SavedText note; // Why a file was not kept.
    QJsonObject unknown;

    QList<CodeFile> filesOf(CodeFile::Kind kind) const
    {
        constexpr qsizetype mostFiles = 64; // A run from elsewhere may name one large file a million times.
        QList<CodeFile> found = files.mid(0, mostFiles);
        found.removeIf([kind](const CodeFile& file) { return file.kind != kind; });
        return found;
    }
};

} // namespace clgauge
