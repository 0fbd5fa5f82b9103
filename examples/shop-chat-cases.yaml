note: These cases are model-labelled.
cases:
  - request: Where is order A-1042?
    tool: trackOrder
    args: { orderId: A-1042 }

  - history:
      - { role: user, content: Where is order A-1042? }
      - role: assistant
        content:
          - { type: tool-call, toolCallId: c1, toolName: trackOrder, input: { orderId: A-1042 } }
      - role: tool
        content:
          - { type: tool-result, toolCallId: c1, output: Lost by the carrier }
      - { role: assistant, content: "I am sorry, the carrier has lost it." }
    request: Then refund me the $25.
    tool: refundOrder
    args: { orderId: A-1042, amount: 25 }

  - request: Where are my orders B-2210 and C-3307?
    calls:
      - { tool: trackOrder, args: { orderId: B-2210 } }
      - { tool: trackOrder, args: { orderId: C-3307 } }

  - request: Do you still sell the blue raincoat?
    tool: checkStock

  - request: Has B-2210 left the warehouse yet?
    tool: trackOrder

  - request: Hello!
    tool: none
