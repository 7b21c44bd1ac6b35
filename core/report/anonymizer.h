#pragma once

#include "core/model/privacy/clues.h"

#include <QRegularExpression>

namespace clgauge {

// The rules for one text, which only Privacy applies. They replace names with "user" and "host", home folders with "~",
// and UUIDs, serial numbers and secrets with "(removed)". A name that is also an ordinary word, such as "root" or
// "gpu", goes only where it is used as a name.
class Anonymizer
{
public:
    static QString removed() { return QStringLiteral("(removed)"); }

private:
    friend class Privacy;

    struct Rule {
        QRegularExpression pattern;
        QString replacement;
    };

    explicit Anonymizer(const PrivacyClues& clues);

    QString text(const QString& original) const;
    // For what a driver reports of a card, in which no word is anybody's name.
    QString reportedText(const QString& original) const;

    void addPatterns(const PrivacyClues& clues);
    void addNames(QStringList names, const QString& replacement, const QString& suffix, const PrivacyClues& clues);
    void add(const QString& pattern, const QString& replacement);
    QString applied(const QString& original, qsizetype ruleCount) const;

    QList<Rule> m_rules;
    qsizetype m_patternCount = 0; // The rules for names come after these.
};

} // namespace clgauge
