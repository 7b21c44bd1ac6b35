#pragma once

#include "core/report/report.h"

#include <QThreadPool>
#include <QWidget>

class QAbstractButton;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace clgauge {

class CellModel;
class DiffHighlighter;

// What the drivers made of a row's kernels: their facts side by side, and the difference where the code is text.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    CodeView();
    ~CodeView() override;

    void setRow(const QList<ReportRun>& runs, const ReportRow& row);
    bool hasCode() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Listing {
        QString text;
        QString remark;
        bool isDifference = false;
    };

    static Listing listingOf(const CodeRecord& before, const CodeRecord& after);
    void loadListing();
    void showListing(const Listing& listing);
    void askWhereToSave();

    QList<CodeRecord> m_records; // One a run.
    qsizetype m_compared = 0; // The run that is set against the first.
    QString m_testId;
    QString m_meaning;
    bool m_isLoaded = false;
    int m_generation = 0;

    CellModel* m_facts;
    QLabel* m_sentence;
    QAbstractButton* m_showFacts;
    QAbstractButton* m_showListing;
    QPushButton* m_save;
    QPlainTextEdit* m_listing;
    DiffHighlighter* m_highlighter;
    QThreadPool m_loader;
};

} // namespace clgauge
