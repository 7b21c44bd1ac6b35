#pragma once

#include "core/model/testresult.h"

namespace clgauge {

// How a test failed, less all that belongs to that test alone: its kernel, its sizes, paths and addresses.
struct FailureCause {
    Status status = Status::Ok;
    QStringList signs; // The signal, the call and the error code, and whether it was in the compiler.
    QString complaint; // The log's first error.
    QString testId; // Set where no other test can have the same cause.

    static FailureCause of(const TestResult& failed);
    bool operator==(const FailureCause&) const = default;
    friend std::size_t qHash(const FailureCause& cause, std::size_t seed = 0)
    {
        return qHashMulti(seed, qToUnderlying(cause.status), cause.signs, cause.complaint, cause.testId);
    }
};

} // namespace clgauge
