#pragma once

#include "core/report/privacy.h"
#include "core/store/codestore.h"

#include <QMap>

namespace clgauge {

// The part of a bug report that is code: a reproducer, the shaders, and what the drivers generated.
struct CodeEvidence {
    struct Subject {
        const Privacy& privacy;
        DeviceDescription device; // Anonymized, like the summary.
        Api api = Api::OpenCl;
        QString summary; // What was seen, in a few lines.
        // As they were saved, since a reproducer must be exact.
        TestResult result;
        std::optional<TestResult> before;
        QList<TestResult> alike; // Other tests that failed in the same way.
    };

    QMap<QString, QByteArray> files; // By name.
    QStringList remarks; // Sentences: what is left out, and why.

    static CodeEvidence of(const Subject& subject, const CodeStore& store);
};

} // namespace clgauge
