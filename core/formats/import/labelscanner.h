#pragma once

#include <QRegularExpression>

namespace clgauge::importing {

// A tool's label, and the text around it.
struct Label {
    QRegularExpressionMatch match; // Without a match after the last label.
    QStringView words;
    QStringView gap; // All from here to the next label, or to the end of the log.
    bool startsLine = false; // No word comes before it, other than markup.
    bool sharesLine = false; // With the label before it.

    bool is(QStringView group) const { return match.capturedStart(group) >= 0; }
    QString text(QStringView group) const { return match.captured(group).simplified(); }
    qsizetype position() const { return match.capturedStart(); }

    // The rest of its line, up to the next label.
    QStringView tail() const;
    // The tail as the value of a "Device:" or the like.
    QString name() const;
};

// Finds labels wherever they stand, since pasted text keeps no layout. Throws an Error past maxRowsPerFile.
class LabelScanner
{
public:
    LabelScanner(const QRegularExpression& labels, const QString& text);

    bool advance();
    const Label& current() const { return m_current; }
    const Label& next() const { return m_next; }

private:
    QRegularExpressionMatch nextMatch();
    Label take();

    QStringView m_text;
    QRegularExpressionMatchIterator m_matches;
    Label m_current;
    Label m_next;
    qsizetype m_takenUpTo = 0;
    int m_count = 0;
};

// A pattern for these words, with any white space between them.
QString wordsPattern(const QString& words);

} // namespace clgauge::importing
