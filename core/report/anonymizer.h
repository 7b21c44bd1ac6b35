#pragma once

#include "core/model/privacy/identity.h"

#include <QRegularExpression>

namespace clgauge {

// Adds the users and hosts that the text's prompts and home paths name.
void learnFrom(const QString& text, Identity& identity);

// Replaces names with "user" and "host", home folders with "~", and UUIDs and serial numbers with "(removed)". A name
// that is also an ordinary word, such as "root" or "gpu", goes only where it is used as a name.
class Anonymizer
{
public:
    // `publicWords` count as ordinary too, for a host that is named for its card, processor or distribution.
    explicit Anonymizer(const Identity& identity = Identity::ofThisComputer(), const QStringList& publicWords = {});

    QString text(const QString& original) const;

    // The text of a field or variable of this name.
    QString valueOf(const QString& key, const QString& original) const;

    // Whether a field or variable of this name holds nothing but an identifier.
    static bool isPrivateKey(const QString& key);
    static QString removed() { return QStringLiteral("(removed)"); }

private:
    struct Rule {
        QRegularExpression pattern;
        QString replacement;
    };

    void addNames(QStringList names, const QString& replacement, const QStringList& publicWords);
    void add(const QString& pattern, const QString& replacement);

    QList<Rule> m_rules;
};

} // namespace clgauge
