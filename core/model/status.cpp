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
        QT_TRANSLATE_NOOP("Model", "Checked"),      QT_TRANSLATE_NOOP("Model", "Unsupported"),
        QT_TRANSLATE_NOOP("Model", "Build failed"), QT_TRANSLATE_NOOP("Model", "Wrong result"),
        QT_TRANSLATE_NOOP("Model", "Error"),        QT_TRANSLATE_NOOP("Model", "Crashed"),
        QT_TRANSLATE_NOOP("Model", "Timed out"),    QT_TRANSLATE_NOOP("Model", "Implausible"),
        QT_TRANSLATE_NOOP("Model", "Zero-copy"),    QT_TRANSLATE_NOOP("Model", "Cancelled"),
    };
    static_assert(names.size() == enumNames(Status{}).size());
    return QCoreApplication::translate("Model", names.at(static_cast<std::size_t>(status)));
}

} // namespace clgauge
