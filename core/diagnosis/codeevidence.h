#pragma once

#include "core/model/run.h"
#include "core/store/codestore.h"

#include <QMap>

namespace clgauge {

// The part of a bug report that is code: a reproducer, the shaders, and what the drivers generated.
struct CodeEvidence {
    struct Subject {
        Device device; // Anonymized, like the summary.
        QString summary; // What was seen, in a few lines.
        // As they were saved: the anonymizer would take some of a reduced case's bytes for a UUID.
        TestResult result;
        std::optional<TestResult> before;
    };

    QMap<QString, QByteArray> files; // By name.
    QStringList remarks; // Sentences: what is left out, and why.

    static CodeEvidence of(const Subject& subject, const CodeStore& store);
};

} // namespace clgauge
