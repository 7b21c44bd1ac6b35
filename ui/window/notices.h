#pragma once

#include "ui/widgets/noticebar.h"
#include "ui/workspace/runcontroller.h"
#include "ui/workspace/selection.h"

namespace clgauge {

// Decides what the user should be told now, most urgent first. The buttons emit this object's signals.
class Notices : public QObject
{
    Q_OBJECT

public:
    Notices(Workspace& workspace, RunController& controller);

    // `comparedRunIds` are those on the Compare page, if that is in view.
    QList<Notice> current(const Selection& selection, const RunIds& comparedRunIds);

signals:
    void saveAsRequested(const RunId& runId);
    void saveAgainRequested(const RunId& runId);
    void resumeRequested(const RunId& runId, clgauge::FatalTest fatalTest);
    void repeatRequested(const RunId& runId, const clgauge::Device& device);
    void standardRunRequested(const RunId& runId, const clgauge::Device& device);
    void clpeakRequested(const RunId& baselineId, const clgauge::Device& device);
    void doctorRequested();
    void exampleRequested();

private:
    void addObstruction(QList<Notice>& notices);
    void addUnsavedRuns(QList<Notice>& notices);
    void addDiedRuns(QList<Notice>& notices);
    void addNewDrivers(QList<Notice>& notices);
    void addClpeakOffer(QList<Notice>& notices, const RunIds& comparedRunIds);
    void addFindings(QList<Notice>& notices);
    void addBaselineAdvice(QList<Notice>& notices, const Selection& selection);

    Workspace& m_workspace;
    RunController& m_controller;
};

} // namespace clgauge
