#pragma once

#include "core/model/run.h"

namespace clgauge {

// What runs tell of what is private in them, and of what only looks so.
struct PrivacyClues {
    Identity identity;
    QStringList cardNames; // As drivers report them. They are public, whoever is called Ada or Pascal.
    QStringList publicWords; // A host may be named for its card, processor or distribution.

    static PrivacyClues of(const Run& run);
    // The users, hosts and homes that its paths, prompts and logs name.
    static PrivacyClues of(const QString& text);
    // The secrets among their values.
    static PrivacyClues of(const Environment& variables);
    // Without repeats.
    static PrivacyClues unionOf(const QList<PrivacyClues>& all);
};

} // namespace clgauge
