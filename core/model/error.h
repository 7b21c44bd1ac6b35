#pragma once

#include <QString>

#include <stdexcept>

namespace clgauge {

// A failure whose message names the cause and can be shown to the user as it is.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace clgauge
