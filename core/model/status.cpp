#include "core/model/status.h"

#include <QCoreApplication>

namespace clgauge {

bool isFailure(Status status)
{
    return status != Status::Ok && status != Status::Unsupported && status != Status::ZeroCopy
           && status != Status::Cancelled;
}

QString displayName(Status status)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Status", "Checked"),      QT_TRANSLATE_NOOP("Status", "Unsupported"),
        QT_TRANSLATE_NOOP("Status", "Build failed"), QT_TRANSLATE_NOOP("Status", "Wrong result"),
        QT_TRANSLATE_NOOP("Status", "Error"),        QT_TRANSLATE_NOOP("Status", "Crashed"),
        QT_TRANSLATE_NOOP("Status", "Timed out"),    QT_TRANSLATE_NOOP("Status", "Implausible"),
        QT_TRANSLATE_NOOP("Status", "Zero-copy"),    QT_TRANSLATE_NOOP("Status", "Cancelled"),
    };
    static_assert(names.size() == enumNames(Status{}).size());
    return QCoreApplication::translate("Status", names.at(static_cast<std::size_t>(status)));
}

} // namespace clgauge
