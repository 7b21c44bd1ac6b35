#pragma once

#include <QJsonArray>
#include <QString>

namespace clgauge {

enum class Phrase; // Include phrase.h to name one.

// A note or a shape's name. It is saved in English, for bug reports and scripts, and beside that as a code with its
// arguments, by which it is translated and recognised.
struct SavedText {
    QString english;
    QJsonArray code; // ["Crashed", "SIGSEGV", ["InKernel", "gemm"]]. Empty for foreign words, and in runs of 1.0.0.

    SavedText() = default;
    // Somebody else's words, such as a driver's.
    explicit SavedText(QString words);
    // The arguments are SavedTexts, plain texts or whole numbers.
    template<typename... Arguments>
    SavedText(Phrase phrase, const Arguments&... arguments)
        : SavedText(of(phrase, {argumentOf(arguments)...}))
    {
    }
    static SavedText of(Phrase phrase, const QList<SavedText>& arguments);

    // Both leave out empty parts. The first joins them with spaces, the second with commas.
    static SavedText sentences(const QList<SavedText>& parts);
    static SavedText clauses(const QList<SavedText>& parts);

    bool isEmpty() const { return english.isEmpty(); }
    QString translated() const;
    // Equal for texts that say the same, in whatever words: "Chains(4),GroupsOf(256)".
    QString key() const;
    // Whether it is that phrase, or is made of it.
    bool mentions(Phrase phrase) const;
    bool operator==(const SavedText& other) const { return english == other.english || key() == other.key(); }

private:
    static SavedText argumentOf(const SavedText& text) { return text; }
    static SavedText argumentOf(const QString& text) { return SavedText(text); }
    static SavedText argumentOf(qint64 number) { return SavedText(QString::number(number)); }
};

} // namespace clgauge
