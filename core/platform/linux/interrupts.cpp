#include "core/platform/interrupts.h"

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
    m_notifier.setSocket(interruptDescriptor);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, handler] {
        m_notifier.setEnabled(false);
        m_happened = true;
        handler();
    });
    setHandler([](int) { eventfd_write(interruptDescriptor, 1); });
}

Interrupts::~Interrupts()
{
    setHandler(SIG_DFL);
    m_notifier.setEnabled(false);
    close(interruptDescriptor);
}

} // namespace clgauge
