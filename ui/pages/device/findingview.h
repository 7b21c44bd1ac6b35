#pragma once

#include "core/diagnosis/finding.h"

#include <QWidget>

class QPlainTextEdit;

namespace clgauge {

class Privacy;
class TextLabel;

// Stands in for a device that should be there: what is wrong, what the driver said, and what to do.
class FindingView : public QWidget
{
    Q_OBJECT

public:
    FindingView();

    void showFinding(const Finding& finding, const Privacy& privacy);

signals:
    void refreshRequested();

private:
    QString m_textToPost;
    TextLabel* m_subject;
    TextLabel* m_what;
    TextLabel* m_advice;
    TextLabel* m_outputTitle;
    QPlainTextEdit* m_output;
};

} // namespace clgauge
