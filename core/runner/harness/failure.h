#pragma once

#include "core/model/error.h"
#include "core/model/functionoutcome.h"
#include "core/model/notes/phrase.h"
#include "core/model/status.h"

#include <optional>

namespace clgauge::harness {

// A driver's way of asking for less.
struct Refusal {
    enum class Of { Shape, Size };

    Of of = Of::Shape;
    SavedText cause;
};

// Ends a test without a value.
struct Failure : Error {
    Failure(Status itsStatus, const SavedText& itsNote, QString itsLog = {})
        : Error(itsNote.english)
        , status(itsStatus)
        , note(itsNote)
        , log(std::move(itsLog))
    {
    }

    // Of a timed test, one of whose built-in functions is wrong.
    explicit Failure(const FunctionOutcome& outcome)
        : Failure(outcome.status, outcome.failure())
    {
        functions << outcome;
    }

    bool isLackOfMemory() const { return refusal && refusal->of == Refusal::Of::Size; }

    Status status;
    SavedText note;
    QString log;
    std::optional<Refusal> refusal;
    bool wasLeftUndone = false; // A wrong result that was never written.
    QList<FunctionOutcome> functions;
};

} // namespace clgauge::harness
