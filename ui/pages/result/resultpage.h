#pragma once

#include "ui/pages/reportpage.h"
#include "ui/workspace/workspace.h"

class QStackedWidget;

namespace clgauge {

class EmptyState;
class HealthBanner;
class ResultView;
class RowDetail;
class TextLabel;

// Whether a device is well, by one run.
class ResultPage : public ReportPage
{
    Q_OBJECT

public:
    explicit ResultPage(const Workspace& workspace);

    // Empty for none.
    void setRun(const RunId& runId);

    bool hasReport() const override { return m_run.has_value(); }
    Report publicReport() const override;
    RunIds runIds() const override { return m_run ? RunIds{m_run->id} : RunIds(); }
    QWidget* rowsView() const override;

signals:
    void stabilityRequested();
    void failureRequested(const clgauge::Run& run, const QString& testId);

private:
    QWidget* makeContent();
    void showRun(const Run& run);
    void reportFailure(const QString& testId);

    const Workspace& m_workspace;
    std::optional<Run> m_run;
    QDateTime m_savedAt; // Of its file, if it is finished.
    QString m_failedId;

    EmptyState* m_empty;
    TextLabel* m_title;
    TextLabel* m_subtitle;
    HealthBanner* m_health;
    ResultView* m_view;
    RowDetail* m_detail;
    QStackedWidget* m_pages;
};

} // namespace clgauge
