#pragma once

#include "core/model/error.h"
#include "core/model/status.h"

namespace clgauge::opencl {

// Ends a test without a value. Its message is the reading's note, so it is English.
class Failure : public Error
{
public:
    Failure(Status status, const QString& note, QString log = {})
        : Error(note)
        , m_status(status)
        , m_log(std::move(log))
    {
    }

    Status status() const { return m_status; }
    QString log() const { return m_log; }

private:
    Status m_status;
    QString m_log;
};

} // namespace clgauge::opencl
