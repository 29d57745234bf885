a = Node(3)
b=Node(4)
root = Node(children=[a,b])
a.value = 8
