#pragma once

#include "core/report/report.h"
#include "ui/pages/notesview.h"

class QCheckBox;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace clgauge {

class CellModel;
class CodeView;
class PassesView;
class SensorView;

// All about the selected row: what it measures, its verdict in full, its passes, shapes, code and log; and the runs'
// sensors.
class RowDetail : public QWidget
{
    Q_OBJECT

public:
    RowDetail();

    // Only the results of a comparison have verdicts to tell of.
    void setResults(const Results& results, bool areJudged);
    // Of a row, a sweep or a sweep's point.
    void setCanRetest(bool canRetest);
    void setCurrent(const QString& id);

signals:
    // While the code is shown, of which a few lines tell nothing.
    void roomWanted(bool isWanted);
    void retestRequested(const QStringList& testIds);
    void bugReportRequested(const RunId& runId, const QString& testId);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum Tab { Passes, Shapes, Code, Log, Sensors };

    QTabWidget* makeTabs();
    void showRow(const Row& shown);
    void showFunction(const QModelIndex& line);
    void showSweep(const RowGroup& sweep);
    QList<Note> notesOn(const ReportCell& cell, qsizetype run, const ReportRow& row) const;
    QString tagged(qsizetype run, const QString& text) const;
    void offerBugReport(const QList<Row>& rows);
    void showChartsOrTables();
    QStringList testsToRetest() const;
    void offerRetest();

    Results m_results;
    bool m_areJudged = false;
    bool m_canRetest = true;
    QList<Note> m_rowNotes;
    bool m_hasPassesChart = false;
    bool m_listsFunctions = false;
    RunId m_suspectRun;
    QString m_suspectTest;

    NotesView* m_notes;
    QPushButton* m_retest;
    QPushButton* m_bugReport;
    QCheckBox* m_asTable;
    QStackedWidget* m_passesStack;
    QStackedWidget* m_sensorsStack;
    PassesView* m_passes;
    SensorView* m_sensors;
    CodeView* m_code;
    QPlainTextEdit* m_log;
    CellModel* m_passesModel;
    CellModel* m_shapesModel;
    CellModel* m_sensorsModel;
    QTabWidget* m_tabs;
};

} // namespace clgauge
