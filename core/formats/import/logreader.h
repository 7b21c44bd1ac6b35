#pragma once

#include "core/formats/import/findings.h"
#include "core/formats/import/labelscanner.h"

namespace clgauge::importing {

// Reads a tool's text label by label. It owns the rule for where one output ends and the next begins, so that no result
// gets the header of another paste.
class LogReader
{
public:
    virtual ~LogReader() = default;
    void read();

protected:
    LogReader(const QRegularExpression& labels, Findings& findings);

    // Returns whether the label was the tool's, rather than prose.
    virtual bool take(const Label& label) = 0;
    // Hands the draft to the findings. Afterwards it is blank again.
    virtual void deliver() = 0;

    const Label& next() const { return m_scanner.next(); }
    bool standsAlone(const Label& label) const;
    // A row with words around it counts only as one of a series.
    bool isRow(const Label& label, const std::optional<Figure>& figure, bool startsSeries, bool continuesSeries);
    bool rowsAreDecorated() const { return m_rowsAreDecorated; }
    // Reports the row, unless it is part of a sentence.
    bool decline(const Label& label, bool isNews = true);
    std::optional<Reading> takeFailure(QStringView text, bool evenSkips = true);

    // All since the last label that was the tool's.
    QString passedText() const;
    // Whether that ends a paste. Between a heading and what it heads, less certain signs do not.
    bool followsBreak(bool afterHeading) const;

    // Both begin a new draft if what comes cannot be of the same output. They take its place in the tool's order.
    void beginHeaderLine(int place);
    void beginResult(int place, const QStringList& metricIds);
    void beginDraft();

    Findings& findings;
    Draft draft;

private:
    static constexpr int firstResultPlace = 100;

    LabelScanner m_scanner;
    bool m_lastWasTaken = false;
    bool m_isDeclined = false;
    bool m_rowsAreDecorated = false;
    bool m_linesHavePrefix = false; // As the rows before this label had.
    qsizetype m_takenUpTo = 0;
    int m_place = -1;
    qsizetype m_resultsInOrder = 0; // Before the last step back in the tool's order.
};

} // namespace clgauge::importing
