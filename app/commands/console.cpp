#include "app/commands/console.h"

#include "app/commands/command.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QCoreApplication>

#include <cstdio>

namespace clgauge {

void printResult(const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw Error(CommandText::tr("Cannot write to standard output: %1.").arg(qt_error_string()));
}

void printMessage(const QString& message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(printable(message)));
}

} // namespace clgauge
