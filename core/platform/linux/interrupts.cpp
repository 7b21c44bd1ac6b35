#include "core/platform/interrupts.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace clgauge {
namespace {

constexpr std::array interruptSignals{SIGINT, SIGTERM, SIGHUP};
int interruptDescriptor = -1;

// Under nohup, SIGHUP stays ignored.
void setHandler(void (*handler)(int))
{
    for (const int number : interruptSignals) {
        struct sigaction action {
        };
        sigaction(number, nullptr, &action);
        if (number == SIGHUP && action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
}

} // namespace

Interrupts::Interrupts(const std::function<void()>& handler)
{
    interruptDescriptor = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(interruptDescriptor, QSocketNotifier::Read);
    m_notifier.reset(notifier);
    QObject::connect(notifier, &QSocketNotifier::activated, [this, notifier, handler] {
        notifier->setEnabled(false);
        m_happened = true;
        handler();
    });
    setHandler([](int) { eventfd_write(interruptDescriptor, 1); });
}

Interrupts::~Interrupts()
{
    setHandler(SIG_DFL);
    m_notifier.reset();
    close(interruptDescriptor);
}

} // namespace clgauge
