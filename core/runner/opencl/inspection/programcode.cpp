#include "core/runner/opencl/inspection/programcode.h"

#include "core/model/packedcode.h"
#include "core/runner/opencl/inspection/amdmetadata.h"
#include "core/runner/opencl/inspection/elfcontents.h"

#include <QRegularExpression>

namespace clgauge::opencl {
namespace {

bool isPlainText(const QByteArray& bytes)
{
    const auto isControl = [](uchar byte) { return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t'; };
    return std::ranges::none_of(bytes, isControl) && bytes.isValidUtf8();
}

// They name the compiler's version, which is not code.
QByteArray withoutComments(const QByteArray& text)
{
    static const QRegularExpression comment(R"(^[ \t]*//.*\n)", QRegularExpression::MultilineOption);
    return QString::fromUtf8(text).remove(comment).toUtf8();
}

} // namespace

ProgramCode ProgramCode::of(const QByteArray& bytes)
{
    QByteArray text = bytes;
    while (text.endsWith('\0'))
        text.chop(1);
    if (isPlainText(text))
        return {.text = text, .isPtx = text.contains("\n.target sm_")};
    ProgramCode code;
    code.setBinary(bytes);
    return code;
}

void ProgramCode::setBinary(const QByteArray& bytes)
{
    const ElfContents contents = ElfContents::firstIn(bytes);
    binary = bytes;
    machineCode = contents.executableSections;
    told.insert(kernelsInAmdMetadata(contents.amdMetadata));
}

KernelCode ProgramCode::kernel(const QString& name, const QStringList& others) const
{
    KernelCode kernel = told.value(name);
    kernel.name = name;
    kernel.isMachineCode = !machineCode.isEmpty();

    QByteArray instructions;
    for (const auto& [section, bytes] : machineCode.asKeyValueRange()) {
        if (!others.contains(section.section(u'.', 2)))
            instructions += bytes;
    }
    if (kernel.isMachineCode) {
        kernel.hash = shortHash(instructions);
        kernel.codeBytes = instructions.size();
    } else if (!text.isEmpty() || !binary.isEmpty()) {
        kernel.hash = shortHash(text.isEmpty() ? binary : withoutComments(text));
    }
    return kernel;
}

} // namespace clgauge::opencl
