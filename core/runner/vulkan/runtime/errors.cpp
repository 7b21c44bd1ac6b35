#include "core/runner/vulkan/runtime/errors.h"

#include "core/model/notes/phrase.h"

#include <QRegularExpression>

namespace clgauge::vulkan {

QString errorName(const vk::SystemError& error)
{
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    const QString name = QString::fromStdString(error.code().message()).replace(wordStart, "_").toUpper();
    return QStringLiteral("VK_%1 (%2)").arg(name).arg(error.code().value());
}

SavedText describe(const vk::SystemError& error)
{
    return {Phrase::CallFailed, QString::fromLatin1(error.what()).section(": ", 0, 0).remove("Unique"),
            errorName(error)};
}

Failure failureOfCall(const vk::SystemError& error)
{
    Failure failure(Status::Error, {Phrase::FullStop, describe(error)});
    if (error.code() == vk::Result::eErrorOutOfDeviceMemory || error.code() == vk::Result::eErrorOutOfHostMemory
        || error.code() == vk::Result::eErrorMemoryMapFailed)
        failure.refusal = {harness::Refusal::Of::Size, describe(error)};
    return failure;
}

} // namespace clgauge::vulkan
