#pragma once

#include "core/runner/opencl/inspection/programcode.h"

#include <QDateTime>

namespace clgauge::opencl {

class Session;

// NVIDIA's binary is PTX, and the same PTX may become better or worse machine code. So this has the driver assemble it
// once more, and adds what the log tells and the machine code that it leaves in its cache, if it has one.
void addNvidiaMachineCode(ProgramCode& code, const Session& session, const QString& options);

QMap<QString, KernelCode> kernelsInPtxasLog(const QString& log);

// An entry of the cache is PTX and options, and then the ELF file that was made of them. Entries lie `depth` folders
// down. Empty unless a new one holds the token.
QByteArray cachedElfIn(const QString& folder, const QByteArray& token, const QDateTime& since, int depth = 2);

} // namespace clgauge::opencl
