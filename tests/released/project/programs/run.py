from anyscreen.agent import Agent

with Agent("docs/examples/library.html") as agent:
    episode = agent.run("log in as sam with password hunter2")
print(episode.status, episode.path)
